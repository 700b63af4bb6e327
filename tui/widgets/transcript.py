"""The scrolling record of the interrogation. Only new paragraphs are laid out, so a long game stays quick."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from companion.story.prose import Paragraph


class Transcript(ScrollView, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: Sequence[Paragraph] = ()
        self._laid_out: dict[Paragraph, list[Strip]] = {}
        self._rows: list[Strip] = []
        self._wrapped_at = 0

    def show(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs != self.paragraphs:
            self.paragraphs = paragraphs
            self._lay_out()

    def has_room_from(self, first: int) -> bool:
        """Whether that paragraph and all that follow it are in sight together."""
        return sum(len(self._laid_out.get(each, ())) for each in self.paragraphs[first:]) <= self.size.height

    def on_resize(self) -> None:
        self._lay_out()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._wrapped_at = 0
        self.call_later(self._lay_out)

    def render_line(self, y: int) -> Strip:
        at, width = y + self.scroll_offset.y, self.size.width
        row = self._rows[at] if at < len(self._rows) else Strip.blank(0)
        # Textual's no-colour filter fails on a segment with no style.
        return row.crop_extend(0, width, self.rich_style).apply_style(self.rich_style)

    def _lay_out(self) -> None:
        width = self.size.width - 2  # the scrollbar, and a gap before it
        if width < 10:
            return
        known = self._laid_out if width == self._wrapped_at else {}
        self._wrapped_at = width
        self._laid_out = {each: known.get(each) or self._wrap(each, width) for each in self.paragraphs}
        self._rows = [row for paragraph in self.paragraphs for row in self._laid_out[paragraph]]
        self.virtual_size = Size(width, len(self._rows))
        self.scroll_to(y=self.max_scroll_y, animate=False, force=True, immediate=True)
        self.refresh()

    def _wrap(self, paragraph: Paragraph, width: int) -> list[Strip]:
        margin = Content.styled(*paragraph.margin)
        content = Content.assemble(*paragraph.parts)
        rows = Visual.to_strips(self, content, width - margin.cell_length, None, self.visual_style)
        if margin:
            edge = Visual.to_strips(self, margin, margin.cell_length, 1, self.visual_style, pad=True)[0]
            rows = [Strip.join([edge, row]) for row in rows]
        return rows or [Strip.blank(0)]
