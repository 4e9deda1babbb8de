import fs from 'node:fs';
import path from 'node:path';
import { subset, validRange } from 'semver';
import { onTestFinished } from 'vitest';
import { migrate, type MigrateOptions, type Migration } from '../../lib/index';
import { DEFAULT_MANIFEST, PROJECT_FIXTURES, readTree } from '../fixture-list';
import { describeError, transpile, typeCheck } from './typescript';

const CHECKOUT = path.join(__dirname, '../..');
/** Inside the checkout, so that its node_modules serve every staged project. */
const SCRATCH = path.join(CHECKOUT, '.scratch');
const CONVERTER = 'zod-to-json-schema';

export const ZOD_3_MANIFEST = {
  ...DEFAULT_MANIFEST,
  dependencies: { ...DEFAULT_MANIFEST.dependencies, zod: '^3.25.0' },
};

type Files = Record<string, string | object>;
type Options = Omit<MigrateOptions, 'path'>;

export class Project {
  readonly root: string;

  /** An object becomes JSON. Without a package.json, the project is ESM on SDK 1.x and zod 4. */
  constructor(
    files: Files,
    private readonly options: Options = {},
  ) {
    fs.mkdirSync(SCRATCH, { recursive: true });
    this.root = fs.mkdtempSync(path.join(SCRATCH, 'project-')).replaceAll(path.sep, '/');
    // This makes the codemod stop looking upwards, where the checkout ignores the folder.
    fs.mkdirSync(`${this.root}/.git`);
    this.write({ 'package.json': DEFAULT_MANIFEST, ...files });
    this.installZod();
  }

  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(`${this.root}/${name}`), { recursive: true });
      const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
      fs.writeFileSync(`${this.root}/${name}`, text);
    }
  }

  read(name: string): string {
    return fs.readFileSync(`${this.root}/${name}`, 'utf8');
  }

  /** The project's own files, without what is installed or built. */
  list(folder = ''): string[] {
    return fs.readdirSync(`${this.root}/${folder}`, { withFileTypes: true }).flatMap(entry => {
      if (['.git', '.built', 'node_modules'].includes(entry.name)) return [];
      return entry.isDirectory() ? this.list(`${folder}${entry.name}/`) : [folder + entry.name];
    });
  }

  /** Throws if a file could not be migrated. */
  async migrate(options: Options = {}): Promise<Migration> {
    fs.rmSync(`${this.root}/.built`, { recursive: true, force: true });
    const migration = await migrate({ ...this.options, ...options, path: this.root, force: true });
    if (migration.failures.length > 0) throw new Error(`Migration failed: ${JSON.stringify(migration.failures)}`);
    this.installZod();
    return migration;
  }

  /** Under `strict` and `noUnusedLocals`, as `file:line: TS1234 message`. */
  typeErrors(compilerOptions: object = {}): string[] {
    const errors = typeCheck(this.typeScriptFiles(), compilerOptions);
    return errors.map(error => describeError(error).replaceAll(`${this.root}/`, ''));
  }

  typeScriptFiles(): string[] {
    return this.list().flatMap(name => (/\.[cm]?tsx?$/.test(name) ? [`${this.root}/${name}`] : []));
  }

  /** Compiles the project without checking types, and returns the file that Node runs for `entry`. */
  build(entry: string): string {
    const builtName = (name: string): string => `.built/${name.replace(/\.([cm]?)tsx?$/, '.$1js')}`;
    const isModulePackage = JSON.parse(this.read('package.json')).type === 'module';
    for (const name of this.list().filter(each => !/\.d\.[cm]?ts$/.test(each))) {
      const isModule = name.endsWith('.mts') || (isModulePackage && !name.endsWith('.cts'));
      const text = /\.[cm]?tsx?$/.test(name) ? transpile(name, this.read(name), isModule) : this.read(name);
      // A server that is starting may be reading the last build.
      const isCurrent = fs.existsSync(`${this.root}/${builtName(name)}`) && this.read(builtName(name)) === text;
      if (!isCurrent) this.write({ [builtName(name)]: text });
    }
    return `${this.root}/${builtName(entry)}`;
  }

  remove(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }

  /** The checkout has zod 4, so a package that declares zod 3 gets a link to that. */
  private installZod(): void {
    for (const manifest of this.list().filter(name => path.basename(name) === 'package.json')) {
      const { dependencies, devDependencies } = JSON.parse(this.read(manifest));
      const range = validRange({ ...devDependencies, ...dependencies }.zod);
      const installed = path.join(this.root, path.dirname(manifest), 'node_modules');
      for (const name of ['zod', CONVERTER]) fs.rmSync(`${installed}/${name}`, { recursive: true, force: true });
      if (!range || !subset(range, '<4')) continue;
      // A link to the converter would find its peer in the checkout, and so be on zod 4.
      fs.cpSync(`${CHECKOUT}/node_modules/${CONVERTER}`, `${installed}/${CONVERTER}`, { recursive: true });
      fs.symlinkSync(`${CHECKOUT}/node_modules/zod3`, `${installed}/zod`, 'junction');
    }
  }
}

/** A project that lasts for one test. */
export function stage(files: Files, options: Options = {}): Project {
  const project = new Project(files, options);
  onTestFinished(() => project.remove());
  return project;
}

/** The input of `__testfixtures__/<transform>/<name>`, with its options. */
export function stageFixture(name: string, moreFiles: Files = {}): Project {
  const fixture = PROJECT_FIXTURES.find(each => each.name === name);
  if (!fixture) throw new Error(`There is no project fixture ${name}`);
  return stage({ ...readTree(fixture.input), ...moreFiles }, fixture.options);
}
