"""What compile.py runs: check types, erase them, gate, emit with PScript, bundle."""
