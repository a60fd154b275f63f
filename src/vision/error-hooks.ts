/** Emscripten's runtimes hook the whole process's errors, which would turn any fault anywhere into their own abort. */
export function removingNewHooks(): Disposable {
  const exceptions = process.listeners('uncaughtException');
  const rejections = process.listeners('unhandledRejection');
  return {
    [Symbol.dispose]: () => {
      for (const listener of process.listeners('uncaughtException'))
        if (!exceptions.includes(listener)) process.off('uncaughtException', listener);
      for (const listener of process.listeners('unhandledRejection'))
        if (!rejections.includes(listener)) process.off('unhandledRejection', listener);
    },
  };
}
