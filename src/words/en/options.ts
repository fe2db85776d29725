/** The options of the Looks dialog, in their order there. A label or a value has at most 18 letters. */
export const looks = {
  sample: 'Some cards, as they will look',
  noTube: 'The CRT monitor needs WebGL 2, which this browser lacks or has turned off.',
  options: {
    palette: {
      label: 'Colours',
      values: {
        vga: 'VGA',
        ega: 'EGA colours',
        amber: 'Amber monitor',
        green: 'Green monitor',
        grey: 'Grey monitor',
        contrast: 'High contrast',
      },
    },
    back: {
      label: 'Card back',
      values: { shawl: 'Flowered shawl', khokhloma: 'Khokhloma', gzhel: 'Gzhel', firebird: 'Firebird' },
    },
    print: { label: 'Large print', values: { auto: 'On a small screen', large: 'Always', normal: 'Never' } },
    fourColours: { label: 'Suits', values: { false: 'Red and black', true: 'Four colours' } },
    russianIndices: { label: 'Letters', values: { false: 'A K Q J', true: 'Russian: Т К Д В' } },
    animation: { label: 'Animation', values: { false: 'Off', true: 'On' } },
    scaling: {
      label: 'Scaling',
      values: { auto: 'To suit the screen', sharp: 'Whole pixels', fill: 'Largest picture' },
    },
    shape: { label: 'Picture', values: { auto: 'Upright', wide: 'Wide' } },
    monitor: { label: 'Monitor', values: { flat: 'Flat', crt: 'CRT of 1992' } },
  },
};

export const volumes = { off: 'Off', quiet: 'Quiet', medium: 'Medium', loud: 'Loud' };
