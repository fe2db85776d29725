import type { Font } from '../gfx/font';
import { intersect } from '../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../input/accessible';
import { buttonId, isEnabled, type OpenDialog, partId, rowId } from './dialog';
import { fieldBox, layoutDialog, type PlacedPart, rowArea, type Scroller, topRow } from './dialog-layout';
import { describeGrid } from './grid';
import type { ScreenStyle } from './screen-style';
import { plainLabel } from './text';

function describePart(placed: PlacedPart, index: number, font: Font): AccessibleNode {
  const { part, area, scroller } = placed;
  const id = partId(index);
  if (part.kind === 'text') return { id, role: 'paragraph', label: part.spoken ?? part.text, area };
  if (part.kind === 'table') return { id, role: 'paragraph', label: part.spoken, area };
  if (part.kind === 'grid') return describeGrid(part, area, index, font);
  if (part.kind === 'choice') {
    const { label, values, selected } = part;
    const aria = {
      valuemin: '1',
      valuemax: `${values.length}`,
      valuenow: `${selected + 1}`,
      valuetext: values[selected],
    };
    return { id, role: 'slider', label, area, aria };
  }
  if (part.kind === 'picture') return { id, role: 'img', label: part.label, area };
  if (part.kind === 'field') {
    const { value, maxLength, numeric } = part;
    return {
      id,
      role: 'textbox',
      label: part.label,
      area: fieldBox(placed, font),
      field: { value, maxLength, numeric },
    };
  }
  if (part.kind === 'page') {
    const lines = part.text.split('\n').filter((line) => line !== '');
    const children = lines.map((line, row): AccessibleNode => {
      const node = { id: rowId(index, row), role: 'paragraph', label: line, area };
      return line.startsWith('# ') ? { ...node, role: 'heading', label: line.slice(2), aria: { level: '2' } } : node;
    });
    // The arrows scroll the picture, so a screen reader that leaves them to the game has the text from here.
    const description = children.map(({ label }) => (/[.:!?]$/.test(label) ? label : `${label}.`)).join(' ');
    return { id, role: 'document', label: part.label, area, aria: { description }, children };
  }
  const rows = scroller as Scroller;
  const children = part.rows.map(
    ({ text, spoken }, row): AccessibleNode => ({
      id: rowId(index, row),
      role: 'option',
      label: spoken ?? text,
      area: intersect(rowArea(rows, topRow(part, rows), row), rows.rows),
      aria: { selected: row === part.selected },
    }),
  );
  return { id, role: 'listbox', label: part.label, area: rows.rows, children };
}

/** `id` tells one opening from the next, so that a screen reader reads each. */
export function describeDialog({ dialog, focus }: OpenDialog, style: ScreenStyle, id: string): AccessibleTree {
  const layout = layoutDialog(dialog, style);
  const parts = layout.parts.map((placed, index) => describePart(placed, index, layout.font));
  const buttons = layout.buttons.map(
    ({ button, area }, index): AccessibleNode => ({
      id: buttonId(index),
      role: 'button',
      label: plainLabel(button.label),
      area,
      aria: { disabled: !isEnabled(button) },
    }),
  );
  const description = parts.flatMap((node) => (node.role === 'paragraph' ? [node.label] : [])).join(' ');
  const aria = { modal: true, description: description || undefined };
  const nodes = [
    { id, role: 'dialog', label: dialog.title, area: layout.panel, aria, children: [...parts, ...buttons] },
  ];
  if (!focus) return { nodes, focus: id };
  if (focus.kind === 'button') return { nodes, focus: buttonId(dialog.buttons.indexOf(focus)) };
  const index = dialog.parts.indexOf(focus);
  return {
    nodes,
    focus:
      focus.kind === 'grid' || (focus.kind === 'list' && focus.rows.length > 0)
        ? rowId(index, focus.selected)
        : partId(index),
  };
}
