export default {
  decorators: [
    (story) => {
      if (top.breakEveryStory) throw new Error('No theme was provided');
      return story();
    },
  ],
};
