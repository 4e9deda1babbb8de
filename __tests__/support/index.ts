// Runs projects as their users would. Call these inside a test: folders and processes go when it ends.
//
//   const project = stageFixture('serve-http/h1-stateless');   // or stage({ 'src/index.ts': '...' })
//   await project.migrate();                                   // leave it out to see what 1.x did
//   expect(project.typeErrors()).toEqual([]);                  // takes seconds, so only where types are the point
//
//   const client = await connectStdio(project, 'src/index.ts', '2026');   // '2025' is the 1.x client
//   expect(await callText(client, 'echo', { text: 'hi' })).toBe('hi');
//   const pipe = openPipe(project, 'src/index.ts');                       // raw messages on one pipe
//   expect(await pipe.ask(modernRequest('server/discover'))).toHaveProperty('result');
//
//   const { url } = await startHttp(project, 'src/index.ts');             // it listens on process.env.PORT
//   const remote = await connectHttp(url, '2025', { headers: { authorization: 'Bearer a' } });
//   expect((await post(url, INITIALIZE, { host: 'other.test' })).status).toBe(403);
export { callText, connectHttp, connectStdio, ERAS, type AnyClient, type Era } from './clients';
export { INITIALIZE, legacyRequest, MODERN, modernRequest } from './messages';
export { startHttp } from './processes';
export { Project, stage, stageFixture, ZOD_3_MANIFEST } from './project';
export { openPipe, post, send } from './wire';
