// The keys of the Controls panel's rows that have a live input, once the panel is complete.
async () => {
  const story = probe.api.getCurrentStoryData();
  probe.api.togglePanel(true);
  probe.api.setSelectedPanel('addon-controls');

  // With the docgen service, the rows of typed props arrive after the story.
  if (FEATURES.docgenServer || FEATURES.experimentalDocgenServer) {
    const { docgen } = __STORYBOOK_API__.getService('core/docgen', { internal: true }).queries;
    await docgen.loaded({ id: story.id.split('--')[0] }).catch(() => {});
  }
  await probe.painted();

  const isLive = (input) =>
    !input.matches(':disabled, [readonly], [aria-disabled=true], [aria-readonly=true] *');

  // Labels repeat and an object's editor has no id, so the key comes from the row's React props.
  function keyOf(row) {
    let fiber = row[Object.keys(row).find((name) => name.startsWith('__reactFiber'))];
    while (fiber && !fiber.memoizedProps?.row) fiber = fiber.return;
    return fiber?.memoizedProps.row.key;
  }

  return [...document.querySelectorAll('#storybook-panel-root .docblock-argstable-body > tr')]
    .filter((row) => row.checkVisibility())
    .filter((row) => [...row.lastChild.querySelectorAll('input, select, textarea, button')].some(isLive))
    .map(keyOf)
    .filter((key) => key !== undefined);
}
