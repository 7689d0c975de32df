"""PScript's Parser, mended one layer a file; `modules.ModuleEmitter` is the top layer."""
