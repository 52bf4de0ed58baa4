import sharp, { type Sharp } from 'sharp'

/** A drawing after a chest radiograph, with fluid at the base of the right lung. It is of nobody. */
export function chestDrawing(): Sharp {
  const ribs = Array.from({ length: 9 }, (_, index) => {
    const y = 100 + 35 * index
    const reach = 105 + 75 * Math.sin(Math.min(1.57, 0.15 + 0.26 * index))
    const rib = (side: number) =>
      `M${256 + side * 16} ${y} Q${256 + side * reach * 0.8} ${y - 32} ${256 + side * reach} ${y + 38}`
    return `<path d="${rib(1)} ${rib(-1)}"/>`
  })
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">
<filter id="soft"><feGaussianBlur stdDeviation="7"/></filter>
<filter id="bone"><feGaussianBlur stdDeviation="2.5"/></filter>
<rect width="512" height="512"/>
<g filter="url(#soft)">
  <path fill="#777" d="M200 0H312Q320 50 500 85V170Q455 200 462 512H50Q57 200 12 170V85Q192 50 200 0Z"/>
  <path fill="#161616" d="M230 90Q130 70 92 250L84 420H226ZM282 90Q382 70 420 250L432 440Q370 385 286 410Z"/>
  <path fill="#c2c2c2" d="M232 60H280L300 215Q385 310 368 400L206 405Q196 310 226 230Z"/>
  <path fill="#cfcfcf" d="M84 275Q105 345 230 345L256 512H72Z"/>
  <path fill="#b5b5b5" d="M240 405Q370 380 436 445V512H240Z"/>
</g>
<g filter="url(#bone)" fill="none" stroke="#fff" stroke-opacity=".27" stroke-width="11">
  ${ribs.join('')}<path d="M236 118Q170 90 90 84M276 118Q342 90 422 84" stroke-width="16"/>
  <path d="M256 0V512" stroke-width="36" stroke-dasharray="24 6"/>
</g></svg>`
  return sharp(Buffer.from(svg)).removeAlpha()
}
