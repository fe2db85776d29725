// The tasks that a browser would run once the present call has returned.

const tasks: (() => void)[] = [];
let depth = 0;

export const later = (task: () => void): void => void tasks.push(task);

/** Runs the action, and then the tasks, unless it is itself within an action or a task. */
export function thenTasks<Value>(action: () => Value): Value {
  depth++;
  try {
    const value = action();
    while (depth === 1 && tasks.length > 0) tasks.shift()();
    return value;
  } finally {
    if (--depth === 0) tasks.length = 0;
  }
}

export const runTasks = (): void => thenTasks(() => {});

/** The object, with `thenTasks` around each of its methods and of those of its parts. */
export const withTasks = (object, parts: string[] = []) =>
  new Proxy(object, {
    get(target, name: string) {
      const value = target[name];
      if (typeof value === 'function') return (...values) => thenTasks(() => value.apply(target, values));
      return value && parts.includes(name) ? withTasks(value) : value;
    },
  });
