export interface Rule<Id extends string = string, Case extends string = string> {
  id: Id;
  /** A TODO is written above the code and keeps `check` red. A note is only in the report. */
  level: 'todo' | 'note';
  /** When the rule applies. */
  summary: string;
  /** What to do. It is also the last line of a TODO. */
  step: string;
  /** Causes that call for another step. */
  cases?: Record<Case, { when: string; step: string }>;
  /** Released steps that are no longer written. A later run knows a TODO's last line as ours only by its text. */
  formerSteps?: string[];
  /** Only the run that rewrote the code could see the cause, so the TODO stays until a person deletes it. */
  lasting?: true;
}

/** Keeps the id and the names of the cases in the type. */
export const defineRule = <Id extends string, Case extends string = never>(rule: Rule<Id, Case>): Rule<Id, Case> =>
  rule;

export function nextStep<Case extends string>(rule: Rule<string, Case>, cause?: NoInfer<Case> | 'default'): string {
  return (cause && cause !== 'default' && rule.cases?.[cause].step) || rule.step;
}

export function stepsOf({ step, cases = {}, formerSteps = [] }: Rule): string[] {
  return [step, ...Object.values(cases).map(each => each.step), ...formerSteps];
}
