import { NamespaceId } from './names.ts';

function byLowerCase(names: string): ReadonlyMap<string, string> {
  return new Map(names.split(/\s+/).map((name) => [name.toLowerCase(), name]));
}

const SVG_ELEMENTS = byLowerCase(`altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath
  feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
  feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
  feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef
  linearGradient radialGradient textPath`);

const SVG_ATTRIBUTES = byLowerCase(`attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits
  diffuseConstant edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength keyPoints
  keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits
  numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha
  preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions requiredFeatures
  specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles surfaceScale systemLanguage
  tableValues targetX targetY textLength viewBox viewTarget xChannelSelector yChannelSelector zoomAndPan`);

/** Gives a lower-case element name the capitals that it has in SVG. */
export function adjustElementName(name: string, namespace: NamespaceId): string {
  return namespace === NamespaceId.Svg ? (SVG_ELEMENTS.get(name) ?? name) : name;
}

/** Gives a lower-case attribute name the capitals that it has in SVG or MathML. */
export function adjustAttributeName(name: string, namespace: NamespaceId): string {
  if (namespace === NamespaceId.Svg) return SVG_ATTRIBUTES.get(name) ?? name;
  return namespace === NamespaceId.Math && name === 'definitionurl' ? 'definitionURL' : name;
}
