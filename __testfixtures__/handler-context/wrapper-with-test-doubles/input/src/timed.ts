export type Handler = (args: any, extra: any) => Promise<any>;

export function timed(handler: Handler): Handler {
  return async (args, extra) => {
    console.time('call');
    return handler(args, extra).finally(() => console.timeEnd('call'));
  };
}
