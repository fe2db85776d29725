export const bind =
  (action: (...args: unknown[]) => unknown, self: unknown, ...first: unknown[]) =>
  (...rest: unknown[]): unknown =>
    action.call(self, ...first, ...rest);
