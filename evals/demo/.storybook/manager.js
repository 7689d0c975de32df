import { addons } from 'storybook/manager-api';

// Room for the WebMCP panel's list of calls.
addons.setConfig({ layout: { bottomPanelHeight: 420 } });
