"""The command that keeps a won playtest as the designer's own solution."""

from dataclasses import replace

from core.language import tr
from editor.design.own_solution import close_shortcut
from editor.play.play_page import PlayPage
from editor.studio.studio import Studio
from editor.widgets import button


def add_keep_solution(studio: Studio, play: PlayPage) -> None:
    def keep() -> None:
        card, playtest, verdict = studio.document.card, play.playtest, studio.live.verdict
        assert card is not None and playtest is not None
        studio.document.edit_card(tr("Keep My Solution"), replace(card, own_solution=playtest.code()))
        if verdict and playtest.is_best(verdict.result):
            studio.say(tr("Your solution is kept, and none is better. You will be told if an edit changes that."))
        else:
            close_shortcut(play, studio)

    def follow() -> None:
        command.setEnabled(play.playtest is not None and play.playtest.won and play.playtest.step > 0)

    hint = tr("After a win: store these moves as the solution that you mean, and close any shortcut.")
    command = studio.commands.add("play.keep-solution", tr("Keep My S&olution"), keep, hint=hint)
    in_panel, layout = button(command.iconText(), command.trigger, hint), play.panel.layout()
    assert layout is not None
    layout.addWidget(in_panel)
    command.enabledChanged.connect(in_panel.setEnabled)
    play.changed.connect(follow)
    follow()
