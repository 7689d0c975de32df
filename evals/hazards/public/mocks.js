// Answers one request, as a mocking library's service worker does.
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  if (event.request.url.endsWith('/api/name')) event.respondWith(new Response('Ada'));
});
