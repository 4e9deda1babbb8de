export async function loadRegion(): Promise<string> {
  console.error('loading the region');
  return new Promise(resolve => setTimeout(resolve, 10, 'north'));
}
