export type Handler = (args: any, extra: any) => Promise<any>;

export function timed(handler: Handler): Handler {
  return async (args, ctx) => {
    console.time('call');
    return handler(args, ctx).finally(() => console.timeEnd('call'));
  };
}
