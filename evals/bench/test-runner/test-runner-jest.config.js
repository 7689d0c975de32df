// The test runner's own configuration, with the evals' Chromium.
import { getJestConfig } from '@storybook/test-runner';

const config = getJestConfig();
const own = config.testEnvironmentOptions['jest-playwright'];
const { launchOptions } = JSON.parse(process.env.BENCH_SETTINGS);

export default {
  ...config,
  testEnvironmentOptions: { 'jest-playwright': { ...own, launchOptions } },
};
