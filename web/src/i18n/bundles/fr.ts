export default import.meta.glob('../*/fr.ts', { eager: true, import: 'default' });
