/** A value, or the fault that stood in its way. Faults are data: each language puts them into words. */
export type Outcome<Value, Fault> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };

export const succeed = <Value>(value: Value): Outcome<Value, never> => ({ ok: true, value });

export const fail = <const Fault>(fault: Fault): Outcome<never, Fault> => ({ ok: false, fault });

export function andThen<Value, Next, Fault>(
  outcome: Outcome<Value, Fault>,
  next: (value: Value) => Outcome<Next, Fault>,
): Outcome<Next, Fault> {
  return outcome.ok ? next(outcome.value) : outcome;
}
