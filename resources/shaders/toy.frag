// One of DEPTH, OUTLINE, PLAIN and PICTURED is defined. Colours leave with their alpha multiplied in.
#ifdef DEPTH
void main() {}
#else
in vec3 inShade;
out vec4 colour;

#ifdef OUTLINE
void main() {
    colour = vec4(inShade, 1.0);
}
#else
in vec3 bySun;
in vec3 seenFromSun;
uniform sampler2DShadow shadowMap;
uniform float opacity;
#ifdef PICTURED
in vec3 inPicture;
uniform sampler2DArray pictures;
#endif

void main() {
    colour = vec4(inShade + bySun * texture(shadowMap, seenFromSun), 1.0) * opacity;
#ifdef PICTURED
    colour *= texture(pictures, inPicture);
#endif
}
#endif
#endif
