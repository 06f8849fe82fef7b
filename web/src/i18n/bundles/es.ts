export default import.meta.glob('../*/es.ts', { eager: true, import: 'default' });
