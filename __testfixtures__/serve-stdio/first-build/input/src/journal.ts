import { mkdirSync } from 'node:fs';

export class Journal {
  private static shared?: Journal;

  private constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    console.error('opening journal');
  }

  static open(folder: string): Journal {
    if (!Journal.shared) {
      Journal.shared = new Journal(folder);
    }
    return Journal.shared;
  }
}
