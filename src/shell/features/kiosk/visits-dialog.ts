import { type Day, isDay, localDay, weekdayOf } from '../../../deals/days';
import { Colour } from '../../../gfx/colours';
import { drawText, GLYPH_HEIGHT, textWidth } from '../../../gfx/font';
import { type Rect, rect } from '../../../gfx/geometry';
import { fill, type Surface } from '../../../gfx/surface';
import { loadCounts } from '../../../saves/counts';
import type { GameStorage } from '../../../saves/store/game-storage';
import { COUNTS } from '../../../saves/store/keys';
import { paintWell } from '../../../widgets/chrome';
import { button, type Dialog, type PicturePart, table, text } from '../../../widgets/dialog';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';
import { type DailyTotals, daysUpTo, sumOf, type Totals, totalsCsv } from './visit-totals';

type Needs = Pick<Services, 'host' | 'storage' | 'settings' | 'dialogs'>;

const CHART_DAYS = 30;

/** A bar for each day. The scale is at the left, and Mondays have their dates. */
function paintChart(surface: Surface, area: Rect, days: readonly Day[], visits: readonly number[]): void {
  const top = 2 * Math.ceil(Math.max(1, ...visits) / 2);
  const left = area.x + textWidth(`${top} `) + 4;
  const step = Math.floor((area.x + area.width - left - 4) / days.length);
  const base = area.y + area.height - GLYPH_HEIGHT - 4;
  const heightOf = (count: number): number => Math.ceil((count / top) * (base - area.y - 12));
  paintWell(surface, area, Colour.navy);
  for (const count of [0, top / 2, top]) {
    const y = base - heightOf(count);
    fill(surface, rect(left, y, step * days.length, 1), count === 0 ? Colour.silver : Colour.slate);
    drawText(surface, String(count), left - textWidth(`${count} `), y - 7, Colour.white);
  }
  days.forEach((day, index) => {
    const x = left + index * step;
    const height = heightOf(visits[index] ?? 0);
    const date = day.slice(5);
    fill(surface, rect(x + 1, base - height, step - 3, height), Colour.gold);
    if (weekdayOf(day) !== 0 || x + textWidth(date) > area.x + area.width) return;
    fill(surface, rect(x + 1, base, 1, 4), Colour.silver);
    drawText(surface, date, x, base + 4, Colour.white);
  });
}

function dialogOf({ host, settings }: Pick<Needs, 'host' | 'settings'>, daily: DailyTotals): Dialog {
  const { language } = settings.options;
  const words = settings.words.kiosk.visits;
  const today = localDay(host.now());
  const days = daysUpTo(today, CHART_DAYS);
  const visits = days.map((day) => daily.get(day)?.visits ?? 0);
  const periods = [[daily.get(today)], days.map((day) => daily.get(day)), [...daily.values()]];
  const headings = words.periods(CHART_DAYS);
  const minutes = (period: readonly (Totals | undefined)[]): string =>
    (sumOf(period, 'seconds') / 60 / Math.max(1, sumOf(period, 'visits'))).toLocaleString(language, {
      maximumFractionDigits: 1,
    });
  const rows = Object.entries(words.rows).map(([name, label]) => [
    label,
    ...periods.map((period) => (name === 'minutes' ? minutes(period) : String(sumOf(period, name)))),
  ]);
  const spoken = rows.map(
    ([label, ...cells]) => `${label}: ${cells.map((cell, at) => `${headings[at]} ${cell}`).join(', ')}.`,
  );
  const chart: PicturePart = {
    kind: 'picture',
    label: days.flatMap((day, index) => (visits[index] ? `${day}: ${visits[index]}` : [])).join(', ') || '0',
    height: 190,
    leastHeight: 90,
    paint: (surface, area) => paintChart(surface, area, days, visits),
  };
  const exportCsv = (): void => host.download(`kosynka-visits-${today}.csv`, totalsCsv(daily));
  return {
    title: words.title,
    columns: 66,
    parts: [text(words.chart(CHART_DAYS), true), chart, table([['', ...headings], ...rows], spoken.join(' '))],
    buttons: [button(settings.words.buttons.close), { ...button(words.export, exportCsv), stays: true }],
  };
}

/** Replies with the chart and the sums of the visits that are counted in `counts`. */
export function loadVisitsDialog(
  needs: Pick<Needs, 'host' | 'settings'>,
  counts: GameStorage,
  reply: (dialog: Dialog) => void,
): void {
  const { words } = needs.settings;
  const unreadable: Dialog = {
    title: words.saves.notReadTitle,
    columns: 50,
    parts: [text(words.saves.notRead)],
    buttons: [button(words.buttons.close)],
  };
  loadCounts(counts, (totals) =>
    reply(totals ? dialogOf(needs, new Map(totals.filter(([name]) => isDay(name)))) : unreadable),
  );
}

/** For staff, on a machine that has been a kiosk. */
export function visits(needs: Needs): Feature {
  const { storage } = needs;
  const run = (): void => loadVisitsDialog(needs, storage, (dialog) => needs.dialogs.show(dialog));
  return { commands: [{ id: 'visits', run, isOffered: () => storage.keys(COUNTS).length > 0 }] };
}
