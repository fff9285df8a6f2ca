using System;

namespace Carom.Tests
{
    internal static class ShapeTests
    {
        private static readonly Vec3[] Square = { new(-1, 0, -1), new(-1, 0, 1), new(1, 0, 1), new(1, 0, -1) };
        private static readonly int[] Halves = { 0, 1, 2, 0, 2, 3 };

        public static void PrimitivesHaveTheirMeasures()
        {
            Check.That(Shape.Capsule(1, 2).Info is { Kind: ShapeKind.Capsule, Radius: 1, HalfHeight: 2 });
            Check.That(Shape.Cylinder(1, 2).Info is { Kind: ShapeKind.Cylinder, Radius: 1, HalfHeight: 2 });
            Check.Equal(Shape.Plane().Info.Kind, ShapeKind.Plane);
            Shape box = Shape.Box(new Vec3(1, 2, 3)).Scaled(new Vec3(2, 1, 1));
            box.GetBounds(new RigidPose(new Vec3(10, 0, 0)), out Vec3 low, out Vec3 high);
            Check.That(low == new Vec3(8, -2, -3) && high == new Vec3(12, 2, 3));
        }

        public static void AHullLeavesOutItsInnerPoints()
        {
            Vec3[] points = { Square[0], Square[1], Square[2], Square[3], new(0, 1, 0), new(0, 4, 0) };
            Shape pyramid = Shape.Hull(points);
            Check.That(pyramid.Vertices.Count == 5 && pyramid.Info.FaceCount == 5 && pyramid.GetFace(0).Count >= 3);
            Check.Near(pyramid.Info.CenterOfMass, new Vec3(0, 1, 0));
            Check.Fails(() => Shape.Hull(default), ResultCode.InvalidArgument, "");
        }

        public static void EachTriangleOfAMeshHasItsMaterial()
        {
            World world = Make.World();
            MaterialId[] materials = { MaterialId.None, world.CreateMaterial("mud", new Surface(0, 1)) };
            Shape mesh = Shape.Mesh(Square, Halves, materials, oneSided: true);
            Check.That(mesh.Info.OneSided && mesh.Indices.Count == 6);
            world.CreateBody(new BodyDef(BodyType.Static, mesh));
            Check.That(HitFromAbove(world, 0.5f, -0.5f) is { Triangle: 1 } hit && hit.Material == materials[1]);

            Check.Throws<ArgumentException>(() => Shape.Mesh(Square, Halves.AsSpan(1)), "each triangle needs 3");
            Check.Throws<ArgumentException>(() => Shape.Mesh(Square, Halves, materials.AsSpan(1)), "must have 2");
            materials[1] = (MaterialId)65537;
            Check.Throws<ArgumentException>(() => Shape.Mesh(Square, Halves, materials), "65537");
            Check.Throws<CaromException>(() => Shape.Mesh(Square, new[] { 0, 1, -1 }), "");
        }

        public static void AMeshFileIsScaledAndGetsTheWorldsMaterials()
        {
            World world = Make.World();
            MaterialId concrete = world.CreateMaterial("concrete", new Surface(0, 1));
            world.CreateBody(new BodyDef(BodyType.Static, Shape.LoadMesh("examples/c/hall.obj", 0.5f, false, world)));
            Check.Near(HitFromAbove(world, 0, 1).Point.Y, 3);
            Check.Equal(HitFromAbove(world, 0, 1).Material, concrete);
        }

        public static void AHeightFieldHasItsSlopeAndItsHoles()
        {
            World world = Make.World();
            float[] heights = { 0, 1, 2, 0, 1, 2 };
            Shape field = Shape.HeightField(heights, 3, 2, 4, holes: new[] { 0 });
            world.CreateBody(new BodyDef(BodyType.Static, field));
            Check.Near(HitFromAbove(world, 1, 1.5f).Point.Y, 1.5);
            Check.That(!HitFromAbove(world, -1, 0).IsFound);
            Check.That(field.GetFieldTriangle(0).Count == 0 && field.GetFieldTriangle(2).Count == 3);
            Check.Throws<ArgumentException>(() => Shape.HeightField(heights, 4, 1, 1), "6 heights");
        }

        public static void ACompoundsMassIsSharedByDensity()
        {
            Shape ball = Shape.Sphere(1);
            Shape pair = Shape.Compound(new CompoundChild[]
            {
                new(ball, RigidPose.Identity),
                new(ball, new RigidPose(new Vec3(4, 0, 0))) { Density = 3 },
            });
            Check.Near(pair.Info.CenterOfMass, new Vec3(3, 0, 0));
            CompoundChild dense = pair.ShareChild(1);
            Check.That(dense.Density == 3 && dense.Pose.Position.X == 4 && dense.Shape.Info.Radius == 1);
        }

        private static Hit HitFromAbove(World world, float x, float z)
        {
            world.CastRay(new RayCast(new Vec3(x, 10, z), Make.Down, 20), out Hit hit);
            return hit;
        }
    }
}
