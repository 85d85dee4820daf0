"""Writing results, so that a failed run leaves the last good output and nobody's work is lost."""

from generator.output.files import staging, write_file, writing_to
from generator.output.folders import Output
from generator.output.manifest import MANIFEST, files_in, record

__all__ = ["MANIFEST", "Output", "files_in", "record", "staging", "write_file", "writing_to"]
