"""The one stream that tells every front end when to look again."""

from collections.abc import Callable

Subscriber = Callable[[str | None], object]  # it is given a notice, if there is one


class Changes:
    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers = [each for each in self._subscribers if each != subscriber]

    def publish(self, notice: str | None = None) -> None:
        for subscriber in list(self._subscribers):
            subscriber(notice)
