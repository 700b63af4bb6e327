"""The keys that work just now. Textual's Footer is a widget for each, and takes far longer to rebuild."""

from textual.content import Content
from textual.style import Style
from textual.widget import Widget


class KeyBar(Widget):
    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def render(self) -> Content:
        shown = [active.binding for active in self.screen.active_bindings.values() if active.binding.show]
        keys = {(each.action, each.description): each for each in reversed(shown)}  # the first key of each
        return Content("  ").join(
            Content.assemble((self.app.get_key_display(each), "bold $primary"), f" {each.description}").stylize(
                Style.from_meta({"@click": f"app.simulate_key({each.key!r})"})
            )
            for each in shown
            if each in keys.values()
        )
