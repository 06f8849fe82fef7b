export default import.meta.glob('../*/de.ts', { eager: true, import: 'default' });
