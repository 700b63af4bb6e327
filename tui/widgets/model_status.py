"""Which model writes for the AI seats, what it has used, and how a download is going."""

from textual.content import Content
from textual.widget import Widget

from companion.llm.manager import ModelManager

_BAR = 10


class ModelStatus(Widget):
    def __init__(self, models: ModelManager, label: str) -> None:
        super().__init__()
        self._models, self._label = models, label

    def render(self) -> Content:
        client, activity = self._models.client, self._models.activity
        source = client.name[:30] if client else "written deck"
        if activity is None and self._models.meter.tokens:
            return Content.assemble(source[:22], (f" · {self._models.meter}", "$faint"))
        if activity is None:
            return Content.assemble((f"{self._label} from: ", "$faint"), source)
        if activity.percent is None:
            return Content.assemble(source, (f" · {activity.doing}…", "$faint"))
        filled = activity.percent * _BAR // 100
        bar = Content.assemble(("█" * filled, "$primary"), ("░" * (_BAR - filled), "$faint"))
        return Content.assemble(source[:12], (f" · {activity.doing} ", "$faint"), bar, f" {activity.percent}%")
