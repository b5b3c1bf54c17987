(* Shows that a theorem's hypotheses can be met: on small integers, no step rounds. *)
From Coq Require Import Reals ZArith List Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Near Expression.
Open Scope R_scope.

(* The corners of a triangle whose first corner, edges and normal have whole lengths. *)
Definition example_integer (i : nat) : Z :=
  nth i (1 :: 2 :: 2 :: 2 :: 4 :: 4 :: 3 :: 3 :: nil)%Z 0%Z.
Definition example (i : nat) : R := IZR (example_integer i).

Lemma integer_format low digits n : (low <= 0)%Z -> (Z.abs n < 2 ^ digits)%Z ->
  generic_format radix2 (FLT_exp low digits) (IZR n).
Proof.
  intros. apply generic_format_FLT. exists (Float radix2 n 0); auto. unfold F2R. simpl. ring.
Qed.

Lemma example_is_binary32 : binary32_inputs example.
Proof.
  intros i. assert (Z.abs (example_integer i) <= 4)%Z by do 9 (destruct i as [|i]; try easy).
  unfold example. split. apply integer_format; lia. rewrite <- abs_IZR. apply IZR_le. simpl. lia.
Qed.

Definition if_small (n : Z) : option Z := if (Z.abs n <? 2 ^ 53)%Z then Some n else None.

Fixpoint integer_value (e : expr) : option Z :=
  let step f a b := match a, b with Some m, Some n => if_small (f m n) | _, _ => None end in
  match e with
  | Input i => Some (example_integer i)
  | Const m 0 => Some m
  | Add a b => step Z.add (integer_value a) (integer_value b)
  | Sub a b => step Z.sub (integer_value a) (integer_value b)
  | Times _ a b => step Z.mul (integer_value a) (integer_value b)
  | Neg a => option_map Z.opp (integer_value a)
  | Abs a => option_map Z.abs (integer_value a)
  | Sqrt a => match integer_value a with
              | Some n => if (Z.sqrt n * Z.sqrt n =? n)%Z then if_small (Z.sqrt n) else None
              | None => None
              end
  | _ => None
  end.

Lemma if_small_sound m n x : if_small m = Some n -> x = IZR m -> rnd x = IZR n /\ x = IZR n.
Proof.
  unfold if_small. destruct (Z.ltb_spec (Z.abs m) (2 ^ 53)); intros [= <-] ->. split; [|easy].
  apply round_generic, integer_format; auto with typeclass_instances. lia.
Qed.

Lemma integer_value_sound e : forall n,
  integer_value e = Some n -> computed example e = IZR n /\ exact example e = IZR n.
Proof.
  induction e; cbn [integer_value computed exact]; intros n E; try discriminate.
  5: destruct is_rounded.
  3-6: destruct (integer_value e1), (integer_value e2); try discriminate;
    destruct (IHe1 _ eq_refl) as [-> ->], (IHe2 _ eq_refl) as [-> ->];
    try (apply (if_small_sound _ _ _ E); auto using plus_IZR, minus_IZR, mult_IZR);
    split; apply (if_small_sound _ _ _ E); auto using mult_IZR.
  3-5: destruct (integer_value e) as [m|]; try discriminate; destruct (IHe _ eq_refl) as [-> ->].
  - now injection E as <-.
  - destruct exponent; try discriminate. injection E as <-. simpl. lra.
  - injection E as <-. now rewrite opp_IZR.
  - injection E as <-. now rewrite abs_IZR.
  - destruct (Z.eqb_spec (Z.sqrt m * Z.sqrt m) m) as [square|]; try discriminate.
    apply (if_small_sound _ _ _ E). rewrite <- square at 1. rewrite mult_IZR.
    apply sqrt_square, IZR_le, Z.sqrt_nonneg.
Qed.

Lemma example_is_exact e n : integer_value e = Some n -> computed example e = exact example e.
Proof. now intros [-> ->]%integer_value_sound. Qed.

Lemma example_not_zero e n : integer_value e = Some (Z.pos n) -> computed example e <> 0.
Proof. intros [-> _]%integer_value_sound. now apply not_0_IZR. Qed.
