(* The formulas of src/conformance/bounds/textbook.cpp include the usual ways to compute dot, cross,
   length and normalize. So with sound rules, each of those ways is within the profile's bound. *)
From Coq Require Import Reals.
From Truevec Require Import Textbook.

Inductive usual_sum (p q s : R) (r : R) : Prop :=
  | last_last t : step (p + q) t -> step (t + s) r -> usual_sum p q s r
  | middle_last t : step (p + s) t -> step (t + q) r -> usual_sum p q s r
  | first_last t : step (q + s) t -> step (t + p) r -> usual_sum p q s r.

Inductive usual_dot (x y z u v w r : R) : Prop :=
  | products p q s :
      step (x * u) p -> step (y * v) q -> step (z * w) s -> usual_sum p q s r ->
      usual_dot x y z u v w r.

Inductive usual_determinant (x y u v r : R) : Prop :=
  | difference p q :
    step (x * v) p -> step (y * u) q -> step (p - q) r -> usual_determinant x y u v r.

Inductive usual_length (x y z r : R) : Prop :=
  | root s : usual_dot x y z x y z s -> step (sqrt s) r -> usual_length x y z r.

Inductive usual_unit (x y z component r : R) : Prop :=
  | by_quotient l :
      usual_length x y z l -> (l <> 0 -> step (component / l) r) -> usual_unit x y z component r
  | by_reciprocal l k :
      usual_length x y z l -> (l <> 0 -> step (1 / l) k) -> step (component * k) r ->
      usual_unit x y z component r.

Section Bounds.
  Variable (rules : rules) (input : Z -> R).
  Hypothesis sound : are_sound rules.
  Let x := input 0. Let y := input 1. Let z := input 2.
  Let u := input 3. Let v := input 4. Let w := input 5.
  Let size := sqrt (x * x + y * y + z * z).

  Definition passes (f : formula) (result exact_value : R) :=
    let bound := analyse input rules f in
    in_domain bound = true -> Rabs (result - exact_value) <= error bound.

  Ltac follow_steps :=
    first [ apply gives_input | apply gives_one
          | apply gives_first; follow_steps | apply gives_second; follow_steps
          | (eapply gives_plus + eapply gives_minus + eapply gives_times + eapply gives_over +
             eapply gives_root); [eassumption | follow_steps ..] ].

  Ltac is_listed :=
    intros Usual; apply within_bound;
    [ exact sound
    | cbn; repeat split; unfold Rdiv; ring
    | reflexivity
    | repeat match goal with
        | H : usual_unit _ _ _ _ _ |- _ => destruct H
        | H : usual_length _ _ _ _ |- _ => destruct H
        | H : usual_determinant _ _ _ _ _ |- _ => destruct H
        | H : usual_dot _ _ _ _ _ _ _ |- _ => destruct H
        | H : usual_sum _ _ _ _ |- _ => destruct H
        end; follow_steps || fail "a usual formula is not listed" ].

  Theorem dot_passes r : usual_dot x y z u v w r -> passes dot r (x * u + y * v + z * w).
  Proof. unfold passes. is_listed. Qed.

  Theorem cross_passes r :
    (usual_determinant y z v w r -> passes cross_x r (y * w - z * v)) /\
    (usual_determinant z x w u r -> passes cross_y r (z * u - x * w)) /\
    (usual_determinant x y u v r -> passes cross_z r (x * v - y * u)).
  Proof. unfold passes. repeat apply conj; is_listed. Qed.

  Theorem length_passes r : usual_length x y z r -> passes length r size.
  Proof. unfold passes. is_listed. Qed.

  Theorem normalize_passes r :
    (usual_unit x y z x r -> passes normalize_x r (x / size)) /\
    (usual_unit x y z y r -> passes normalize_y r (y / size)) /\
    (usual_unit x y z z r -> passes normalize_z r (z / size)).
  Proof. unfold passes. repeat apply conj; is_listed. Qed.
End Bounds.

(* The hypotheses can be met: rounding each step is one usual way. *)
Example usual_formulas_have_results x y z :
  (exists r, usual_unit x y z x r) /\ (exists r, usual_determinant x y z x r).
Proof.
  split; eexists.
  - eapply by_quotient; [eapply root; [eapply products; [.. | eapply last_last] |] | intros _];
      apply rounding_is_a_step.
  - eapply difference; apply rounding_is_a_step.
Qed.
