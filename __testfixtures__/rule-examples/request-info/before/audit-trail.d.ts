declare module 'audit-trail' {
  export function record(request?: { headers: Record<string, string | string[] | undefined> }): void;
}
