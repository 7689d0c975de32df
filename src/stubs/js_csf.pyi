"""Storybook's rule for `if`, from a small package that also runs in plain Node."""

__origins__ = {"includeConditionalArg": "@storybook/csf"}

def includeConditionalArg(arg_type: object, args: object, globals: object) -> bool: ...
