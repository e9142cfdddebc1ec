// One of DEPTH, OUTLINE, PLAIN and PICTURED is defined. Light is worked out here, for each vertex, since a software
// driver pays dearly for every pixel.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 picture;
layout(location = 3) in vec4 paint;
layout(location = 4) in vec3 swell;
layout(location = 5) in vec2 copyAt;

uniform mat4 place;
uniform mat3 turn;
uniform mat4 worldToClip;
uniform mat4 worldToSun;
uniform vec3 eye;
uniform vec3 sunward;
uniform float shadowGrain;
uniform float outlineWidth;
// If it is transparent, an outline is a dark shade of what it surrounds.
uniform vec4 outlineColour;
uniform sampler2D glow;
uniform vec2 glowCorner;
uniform vec2 glowSize;

#ifndef DEPTH
out vec3 inShade;
#endif
#if defined(PLAIN) || defined(PICTURED)
out vec3 bySun;
out vec3 seenFromSun;
#endif
#ifdef PICTURED
out vec3 inPicture;
#endif

void main() {
    vec3 world = (place * vec4(position, 1.0)).xyz + vec3(copyAt.x, 0.0, copyAt.y);
#ifdef OUTLINE
    // The back faces of a swollen copy.
    world += normalize(turn * swell + 1e-6) * length(swell) * outlineWidth;
    inShade = mix(paint.rgb * vec3(0.2, 0.16, 0.26), outlineColour.rgb, outlineColour.a);
#endif
#if defined(PLAIN) || defined(PICTURED)
    vec3 outward = normalize(turn * normal);
    // Sky and sun add up to 1 on a top face, so that it has the colour of the 2D art.
    vec3 sky = mix(vec3(0.68, 0.62, 0.66), vec3(0.66, 0.68, 0.79), outward.y * 0.5 + 0.5);
    float nearGround = (1.0 - abs(outward.y)) * (1.0 - smoothstep(0.0, 0.4, world.y));
    vec3 fire = textureLod(glow, (world.xz + outward.xz * 0.5 - glowCorner) / glowSize, 0.0).rgb;
    float sunlit = smoothstep(-0.05, 0.85, dot(outward, sunward));
    float gleam = pow(max(dot(outward, normalize(sunward + normalize(eye - world))), 0.0), 24.0);
    // Fire tints more than it brightens, so that the flames stay the brightest thing, also on snow.
    vec3 light = sky * (1.0 - 0.25 * nearGround) + fire * vec3(0.55, 0.3, 0.0) - fire.r * vec3(0.0, 0.2, 0.55);
    inShade = mix(paint.rgb * light + fire * 0.12, paint.rgb, paint.a);
    bySun = (paint.rgb * vec3(0.37, 0.34, 0.22) * sunlit + gleam * 0.16 * (1.0 - outward.y * outward.y * 0.8)) * (1.0 - paint.a);
    // Off the surface by the grain of the shadow map, so that it does not shade itself.
    seenFromSun = (worldToSun * vec4(world + outward * shadowGrain * 1.2, 1.0)).xyz * 0.5 + 0.5;
#endif
#ifdef PICTURED
    inPicture = picture;
#endif
    gl_Position = worldToClip * vec4(world, 1.0);
}
