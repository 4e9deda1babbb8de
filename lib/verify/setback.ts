/** What kept a server from being tried at all, with the output of the program concerned. */
export class Setback extends Error {
  constructor(
    message: string,
    readonly log = '',
  ) {
    super(message);
  }
}
