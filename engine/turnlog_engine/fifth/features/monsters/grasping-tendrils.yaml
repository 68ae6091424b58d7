gm: grasping-tendrils
