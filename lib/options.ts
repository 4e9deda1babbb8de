export const ZOD_MODES = ['auto', 'upgrade', 'keep'] as const;
export const NEGOTIATION_MODES = ['auto', 'pin'] as const;

/** The options that change what a transform writes. */
export interface TransformOptions {
  /** Swap the serving code despite blockers. Their TODOs stay, and a check that guards access still holds the site. */
  serveAnyway?: boolean;
  /** Default: `auto`. */
  zod?: (typeof ZOD_MODES)[number];
  /** Without it, clients stay on the 2025 protocol. */
  clientNegotiation?: (typeof NEGOTIATION_MODES)[number];
}

export interface MigrateOptions extends TransformOptions {
  /** A folder or one file. */
  path: string;
  /** Return the changes without writing them. */
  dryRun?: boolean;
  /** Ids of the transforms to run, or to leave out. */
  only?: string[];
  skip?: string[];
  /** Globs of files to leave as they are. */
  ignore?: string[];
  /** Write although git has uncommitted changes under `path`. */
  force?: boolean;
  /** Told of each step as it begins. */
  onProgress?: (step: string) => void;
}
