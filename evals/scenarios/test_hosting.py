"""Other frameworks, other ways of serving a Storybook, and `storybook dev`."""

import pytest
from playwright.sync_api import expect

from evals.harness.server import CSP_WITHOUT_EVAL
from evals.scenarios.agent import FIND, GLOBALS, STABLE, UPDATE, Agent, editable


@pytest.mark.parametrize(
    ("project", "serving"),
    [
        ("starter-react", {"subpath": "design/system", "csp": CSP_WITHOUT_EVAL}),
        pytest.param("starter-vue", {}, marks=pytest.mark.matrix),
        pytest.param("starter-web-components", {}, marks=pytest.mark.matrix),
    ],
    ids=["react-subpath-csp", "vue", "web-components"],
)
@pytest.mark.smoke
def test_the_starter_button(tab, host, major, project, serving):
    agent = Agent(tab, host(project, major, **serving))
    agent.visit("example-header--logged-in")
    [match] = agent.succeeds(FIND, {"query": "button secondary"})["matches"]
    assert agent.open(match["id"])["render"] == {"status": "ok"}
    agent.refused(UPDATE, {"size": "huge"}, "INVALID_VALUE", '"large"')
    result = agent.writes(UPDATE, {"size": "large", "label": "Go", "backgroundColor": "#ff0000"})
    assert result["render"] == {"status": "ok"}
    agent.writes(GLOBALS, {"backgrounds": {"value": "dark"}})
    button = tab.preview.story.get_by_role("button", name="Go")
    expect(button).to_contain_class("storybook-button--large")
    expect(button).to_have_css("background-color", "rgb(255, 0, 0)")
    context = agent.context()
    assert context["url"].startswith(agent.url + "?")
    tab.open(context["url"])
    size = "medium" if "args.size" in context.get("urlOmits", []) else "large"
    expect(button).to_contain_class(f"storybook-button--{size}")
    assert tab.console == []


@pytest.mark.usefixtures("slow_dev_server")
@pytest.mark.matrix
def test_edits_to_source_update_the_tools_without_a_reload(tab, dev_lab):
    agent = Agent(tab, dev_lab.url)
    agent.visit("typed--minimal")
    tab.page.evaluate("window.stillThisPage = true")

    def edit(file, old, new):
        before = tab.wait_for_tool(UPDATE)
        dev_lab.edit(file, old, new)
        tab.wait_for_tool(UPDATE, other_than=before)
        return editable(agent.context())

    fields = edit("src/Parcel.tsx", "| 'express'", "| 'express' | 'drone'")
    assert fields["speed"]["options"][-1] == "drone"
    agent.writes(UPDATE, {"speed": "drone"})
    expect(tab.preview.story).to_contain_text("Books, drone")

    range_control = "argTypes: { weight: { control: { type: 'range', max: 30 } } },"
    fields = edit(
        "src/Typed.stories.tsx", "component: Parcel,", f"component: Parcel, {range_control}"
    )
    assert fields["weight"]["maximum"] == 30
    agent.refused(UPDATE, {"weight": 31}, "INVALID_VALUE", "30")

    mark = tab.events.mark()
    dev_lab.edit("src/Parcel.tsx", "  return (", "  throw new Error('Half written');\n  return (")
    tab.events.wait_for("storyThrewException", mark)
    assert agent.check()["render"]["message"] == "Half written"
    dev_lab.edit("src/Parcel.tsx", "  throw new Error('Half written');\n", "")
    expect(tab.preview.story).to_contain_text("Books, drone")
    assert agent.check(rerun=True)["render"] == {"status": "ok"}
    assert agent.tool_names() > STABLE
    assert tab.page.evaluate("window.stillThisPage")


@pytest.mark.majors(11)
def test_a_missing_docgen_service_is_said(agent):
    agent.tab.before_load("""if (window === top)
    Object.defineProperty(window, '__STORYBOOK_API__', {
        configurable: true,
        set(api) {
          const getService = (...given) => {
            const caller = new Error().stack.split('\\n')[2];
            if (caller.includes('webmcp')) throw new Error('It is gone');
            return api.getService(...given);
          };
          Object.defineProperty(window, '__STORYBOOK_API__', { value: { ...api, getService } });
        },
    })""")
    context = agent.visit("typed--minimal")
    assert list(editable(context)) == ["label", "speed"]
    assert "It is gone" in context["controls"]["warning"]
    agent.writes(UPDATE, {"label": "Maps"})
    agent.tab.preview.expect(args={"label": "Maps"})
    expect(agent.tab.person.open_panel("WebMCP")).to_contain_text("docgen failed")
