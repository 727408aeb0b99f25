"""A contract for import-linter, whose own cannot tell one part of PySide6 from another."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output

_NEED_WIDGETS = ("QtWidgets", "QtPrintSupport", "QtSvgWidgets")


class NoWidgets(Contract):
    """Nothing in `packages` imports Qt's widgets, directly or through another module."""

    packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        reached: set[str] = set()
        for package in self.packages:  # type: ignore[attr-defined]
            reached |= {package, *graph.find_descendants(package)}
            reached |= graph.find_upstream_modules(package, as_package=True)
        faults = [
            f"{module}, line {detail['line_number']}: {detail['line_contents']}"
            for module in sorted(reached)
            for detail in graph.get_import_details(importer=module, imported="PySide6")
            if any(part in detail["line_contents"] for part in _NEED_WIDGETS)
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)
