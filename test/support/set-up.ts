import { vi } from 'vitest';

// Files of tests share a process. Each gets the helpers anew, so that no counter depends on the files before it.
vi.resetModules();
