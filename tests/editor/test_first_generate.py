"""The Generate dialog while the generator still has to be compiled. The compile itself is only pretended."""

from threading import Event

from editor.generate import running
from generator import warm_up
from generator.batch.runners import ThreadRunner
from tests.editor.test_assistant import generate_dialog
from tests.support import CROSSING


def test_the_dialog_names_each_step_of_the_wait(editor, monkeypatch):
    ui = editor(CROSSING)
    compiled = {"solver": Event(), "generator": Event()}
    monkeypatch.setattr(warm_up, "is_compiled", lambda name: False)
    monkeypatch.setattr(warm_up, "load", lambda name, cancel: compiled[name].wait(120))
    monkeypatch.setattr(running, "ProcessRunner", lambda: ThreadRunner(3))
    dialog = generate_dialog(ui)
    dialog.form.count.setValue(1)
    ui.press("Generate", dialog)
    for step, name in enumerate(compiled, 1):
        words = f"Step {step} of 3: compiling the {name}. This happens once."
        ui.until(lambda words=words: dialog.message.text() == words)
        assert dialog.progress.maximum() == 0
        compiled[name].set()
    ui.until(lambda: not dialog.job.running)
    assert dialog.message.text().startswith("Done") and dialog.gallery.count() == 1
    ui.press("Add 1 Card", dialog)
