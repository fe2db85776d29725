import type { Browser, LaunchOptions } from 'puppeteer';

export function findBrowser(name: 'chrome' | 'firefox'): string | undefined;
export function launchBrowser(options?: LaunchOptions): Promise<Browser>;
