// A test sees its package as the current folder, as it does under `pnpm test`.
process.chdir(process.env.PACKAGE_FOLDER ?? '.');
