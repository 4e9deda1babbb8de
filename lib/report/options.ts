export type Mode = 'run' | 'dry-run' | 'check';

export const FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;
export type Format = (typeof FORMATS)[number];

export interface RenderOptions {
  mode: Mode;
  format: Format;
  color: { stdout: boolean; stderr: boolean };
  /** The version of this tool. */
  version: string;
}

export interface Output {
  stdout: string;
  stderr: string;
}
