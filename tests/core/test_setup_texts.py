"""What `init` makes of a project's `main` file."""

import pytest

NAME = "storybook-addon-webmcp"


@pytest.mark.parametrize(
    ("main", "edited"),
    [
        ("export default { addons: ['a'] }", f"export default {{ addons: ['{NAME}', 'a'] }}"),
        ('export default { "addons": [] }', f'export default {{ "addons": ["{NAME}"] }}'),
        (
            "x = {\r\n  addons: [\r\n    'a',\r\n  ] }",
            f"x = {{\r\n  addons: [\r\n    '{NAME}',\r\n    'a',\r\n  ] }}",
        ),
        ("const addons: string[] = ['a'];\n", f"const addons: string[] = ['{NAME}', 'a'];\n"),
        (
            "// addons: ['old']\nx = { addons: ['a'] }",
            f"// addons: ['old']\nx = {{ addons: ['{NAME}', 'a'] }}",
        ),
        (
            "x = { stories: ['../**/*.js'], addons: [] }",
            f"x = {{ stories: ['../**/*.js'], addons: ['{NAME}'] }}",
        ),
        ("x = {\n  stories: ['s'] }", f"x = {{\n  addons: ['{NAME}'],\n  stories: ['s'] }}"),
        ("x = { stories: ['s'], addons: shared() }", ""),
    ],
)
def test_the_addon_is_added_in_the_files_own_style_or_not_at_all(core, main, edited):
    assert core("cli.core.setup_texts").with_addon(main) == edited
