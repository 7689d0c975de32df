import { HttpResponse, http } from 'msw';
import { setupWorker } from 'msw/browser';

const worker = setupWorker();
const started = worker.start({ quiet: true });

export default {
  loaders: async ({ parameters }) => {
    await started;
    if (parameters.name) worker.use(http.get('/api/name', () => HttpResponse.text(parameters.name)));
  },
};
