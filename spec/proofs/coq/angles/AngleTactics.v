(* Settles the conditions of Angle.angle_encloses for the tape and the constants of a trace. *)
From Interval Require Import Tactic.
From Coq Require Export Reals ZArith List Bool Lra Lia Psatz.
From Flocq Require Export Core.
From Truevec Require Export Formula Facts Near Expression Errors Estimate EstimateProof.
From Truevec Require Export Vectors Arctangent Polynomial Angle.
Open Scope R_scope.

Fixpoint is_unguarded (e : expr) : bool :=
  match e with
  | Input _ | Const _ _ => true
  | Add a b | Sub a b | Times _ a b | Div a b => is_unguarded a && is_unguarded b
  | Neg a | Abs a | Sqrt a => is_unguarded a
  | _ => false
  end.

Lemma unguarded_never_gives_up input e : is_unguarded e = true -> ~ given_up input e.
Proof. induction e; simpl; rewrite ?andb_true_iff; intuition discriminate. Qed.

(* The point's two coordinates are computed as in any estimate. *)
Lemma coordinate_error {inputs_limit : input_limit} input fused f e n :
  binary32_inputs input -> defined input f ->
  steps_accepted fused false f && same (fst (bounded fused false f)) e && is_unguarded e &&
    (roundings (facts_of f) =? n)%nat = true ->
  finite input e /\ within n (magnitude input f) (computed input e) (meaning input f) /\
  (relative (facts_of f) = true -> near n (computed input e) (meaning input f)).
Proof.
  intros inputs D [[[A <-%same_sound]%andb_prop U]%andb_prop <-%Nat.eqb_eq]%andb_prop.
  destruct (steps_sound _ inputs _ _ _ A D) as [up | []]; auto.
  now apply unguarded_never_gives_up in up.
Qed.

Lemma angle_of_point input y x a b :
  defined input (AngleOf y x) -> meaning input x = dot a b ->
  meaning input y = length (cross a b) ->
  nonzero a /\ nonzero b /\ meaning input (AngleOf y x) = angle a b.
Proof.
  cbn [defined meaning]. intros (_ & _ & _ & not_origin) X Y. rewrite X, Y in *.
  pose proof (lagrange a b) as L.
  destruct (length_square a) as [Pa Sa], (length_square b) as [Pb Sb].
  assert (N : length a * length b <> 0) by (intros Z; rewrite Z in L; destruct not_origin; nra).
  apply Rmult_neq_0_reg in N as [Na Nb]. unfold nonzero, angle, cos_angle. rewrite <- Sa, <- Sb.
  split; [|split]; [apply Rmult_lt_0_compat; lra ..|]. do 2 f_equal. apply sqrt_lem_1; nra.
Qed.

(* Taylor models need a smooth function, so the two signs are bounded apart. *)
Lemma abs_within x bound : x - bound <= 0 /\ 0 <= x + bound -> Rabs x - bound <= 0.
Proof. unfold Rabs. destruct Rcase_abs; lra. Qed.

Ltac by_computation := vm_compute; reflexivity.

Ltac to_numbers :=
  cbv [close small_coefficient odd_polynomial horner value_of fst snd u bpow];
  repeat match goal with |- context [Z.pow_pos ?b ?n] =>
    let power := eval vm_compute in (Z.pow_pos b n) in change (Z.pow_pos b n) with power
  end.

(* Leaves only the approximation error, so that a wrong kernel is turned down quickly. *)
Ltac cheap_angle_condition :=
  lazymatch goal with
  | |- approximates _ _ => idtac
  | |- Forall _ _ => repeat apply Forall_cons; try apply Forall_nil; to_numbers; lra
  | |- close _ _ /\ _ => to_numbers; repeat split; interval with (i_prec 80)
  | |- _ <= _ <= _ => to_numbers; lra
  | |- magnitude _ _ <= _ => apply Rplus_le_compat_r, Rabs_triang
  | |- @eq expr _ _ => apply same_sound; by_computation
  | |- _ = _ => by_computation
  | |- _ => assumption
  end.

Ltac bound_approximation_error :=
  intros t range; to_numbers; apply abs_within; split;
  interval with (i_bisect t, i_taylor t, i_degree 10, i_prec 110, i_depth 40).
