"""The dossier as JSON."""

from companion.export.dossier import Dossier


def write(case: Dossier) -> str:
    return case.model_dump_json(indent=2) + "\n"
