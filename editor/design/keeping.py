"""The command that stores a won playtest as the designer's own solution."""

from core.language import tr
from editor.design.own_solution import ShortcutDialog
from editor.play.play_page import PlayPage
from editor.studio.studio import Studio
from editor.widgets import open_dialog


def add_keep_solution(studio: Studio, play: PlayPage) -> None:
    def keep() -> None:
        playtest, verdict = play.playtest, studio.live.verdict
        assert playtest is not None
        studio.document.amend_card(tr("Store as My Solution"), own_solution=playtest.code())
        if verdict and playtest.is_best(verdict.result):
            studio.say(tr("Your solution is stored, and none is better. You will be told if an edit changes that."))
        else:
            open_dialog(ShortcutDialog(play, studio))

    def follow() -> None:
        command.setEnabled(play.playtest is not None and play.playtest.won and play.playtest.step > 0)

    hint = tr("After a win: store these moves as the solution that you mean, and close any shortcut.")
    command = studio.commands.add("play.keep-solution", tr("Store as My S&olution"), keep, hint=hint)
    play.panel.more.addAction(command)
    play.changed.connect(follow)
    follow()
