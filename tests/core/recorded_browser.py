"""The `Resolver` of a comparison, with the answers that Chromium gave."""


class RecordedBrowser:
    def __init__(self, answers):
        self._answers = answers

    def longhands(self, name):
        return self._answers[name]

    def computed(self, *question):
        return self._answers["\n".join(question)]
